const GENERATION_SIZE = 50_000;

/** A map that forgets: an entry stays for `lifetime` or more, unless a flood of newer ones pushes it out. */
export class Recent<Value> {
  private young = new Map<string, Value>();
  private old = new Map<string, Value>();
  private youngSince = 0;

  constructor(
    private readonly lifetime: number,
    private readonly now: () => number,
  ) {}

  get(key: string): Value | undefined {
    return this.young.get(key) ?? this.old.get(key);
  }

  set(key: string, value: Value): void {
    if (this.young.size >= GENERATION_SIZE || this.now() - this.youngSince > this.lifetime) {
      this.old = this.young;
      this.young = new Map();
      this.youngSince = this.now();
    }
    this.young.set(key, value);
  }
}
