type Made<Makers> = {
  readonly [Name in keyof Makers]: Makers[Name] extends () => infer Value ? Value : never;
};

/** Works a value out when it is first asked for. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Gives an object fields that are worked out when first read, since a bot pays for its every step. */
export function withLazy<Target extends object, Makers extends Record<string, () => unknown>>(
  target: Target,
  makers: Makers,
): Target & Made<Makers> {
  for (const [name, make] of Object.entries(makers))
    Object.defineProperty(target, name, { get: once(make), enumerable: true });
  return target as Target & Made<Makers>;
}
