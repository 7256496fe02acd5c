/** Ends a walk through a pool. */
export const END = -1;

/** Rising numbers, from which one can be taken and put back in its place in constant time. */
export class Pool {
  size: number;
  // Both are indexed by item + 1, so that END has the first place and closes the ring.
  private readonly next: Int16Array;
  private readonly previous: Int16Array;

  constructor(items: readonly number[]) {
    this.size = items.length;
    this.next = new Int16Array((items.at(-1) ?? END) + 2);
    this.previous = new Int16Array(this.next.length);
    for (const [index, item] of [...items, END].entries()) {
      const before = items[index - 1] ?? END;
      this.next[before + 1] = item;
      this.previous[item + 1] = before;
    }
  }

  first(): number {
    return this.after(END);
  }

  after(item: number): number {
    return this.next[item + 1] ?? END;
  }

  take(item: number): void {
    const before = this.previous[item + 1] ?? END;
    const after = this.after(item);
    this.next[before + 1] = after;
    this.previous[after + 1] = before;
    this.size--;
  }

  /** Puts back the item that was taken last. */
  putBack(item: number): void {
    this.next[(this.previous[item + 1] ?? END) + 1] = item;
    this.previous[this.after(item) + 1] = item;
    this.size++;
  }
}
