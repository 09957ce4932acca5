import { type Challenge, withoutGhost } from './challenge.ts';
import { encodeChallenge } from './code.ts';

/** Windows refuses to open a link much longer than this. */
const MAX_LINK_LENGTH = 1999;
/** The most of the link that a subject may take when the prose must be cut. */
const MAX_SUBJECT_LENGTH = 400;

export interface ChallengeMail {
  /** A `mailto:` link of under 2,000 characters. */
  readonly link: string;
  readonly linkHasGhost: boolean;
  /** The whole body, with the ghost, for Copy. */
  readonly text: string;
}

function escape(text: string): string {
  const escaped = encodeURIComponent(text.toWellFormed().replace(/\r\n?|\n/g, '\r\n'));
  // A system that escaped these on the way would lengthen the link.
  return escaped.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function mailto(subject: string, body: string): string {
  return `mailto:?subject=${escape(subject.replace(/\s+/g, ' '))}&body=${escape(body)}`;
}

/** As much of the text as takes `room` characters of a link, cut between visible characters. */
function shorten(text: string, room: number): string {
  if (escape(text).length <= room) return text;
  let kept = '';
  let left = room - escape('…').length;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    left -= escape(segment).length;
    if (left < 0) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** The link with the code whole. Prose that does not fit is cut, and the code then comes last. */
function fittedLink(subject: string, body: string, code: string): string {
  const whole = mailto(subject, body);
  if (whole.length <= MAX_LINK_LENGTH) return whole;
  const shortSubject = shorten(subject, MAX_SUBJECT_LENGTH);
  const ending = `\n\n${code}`;
  const room = MAX_LINK_LENGTH - mailto(shortSubject, ending).length;
  return mailto(shortSubject, shorten(body.replaceAll(code, '').trim(), room) + ending);
}

export function challengeMail(
  challenge: Challenge,
  subject: string,
  body: (code: string) => string,
): ChallengeMail {
  const text = body(encodeChallenge(challenge));
  const link = mailto(subject, text);
  if (link.length <= MAX_LINK_LENGTH) return { link, linkHasGhost: challenge.ghost !== undefined, text };
  const code = encodeChallenge(withoutGhost(challenge));
  return { link: fittedLink(subject, body(code), code), linkHasGhost: false, text };
}
