// An offer is the one next step that the line under the board suggests.
export { type Headway, headwayAfter, headwayFrom } from './headway.ts';
export {
  chooseOffer,
  IDLE_MS,
  type Offer,
  type PlayerRecord,
  type Situation,
  WINS_OF_A_LEARNER,
} from './offer.ts';
