type Group = 'actions' | 'commands' | 'places' | 'errands' | 'languages' | 'system' | 'checks';

/** How often the monkey reached each thing. */
export class Coverage {
  readonly #groups = new Map<Group, Map<string, number>>();

  /** Lists these even if they are never reached. */
  expect(group: Group, names: readonly string[]): void {
    this.#groups.set(group, new Map(names.map((name) => [name, 0])));
  }

  add(group: Group, name: string): void {
    const counts = this.#groups.get(group) ?? new Map<string, number>();
    this.#groups.set(group, counts.set(name, this.count(group, name) + 1));
  }

  count(group: Group, name: string): number {
    return this.#groups.get(group)?.get(name) ?? 0;
  }

  describe(): string {
    return Array.from(this.#groups, ([group, counts]) => {
      const list = Array.from(counts, ([name, count]) => `${name} ${count}`);
      return `${group}: ${list.join(', ')}`;
    }).join('\n\n');
  }
}
