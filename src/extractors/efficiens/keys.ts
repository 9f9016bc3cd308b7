// A feature is a number hashed from its name and values. Building strings would cost more than the parser that the
// shallow module is there to spare. Changing a function here makes every trained model useless.

export function mix(key: number, value: number): number {
  const mixed = Math.imul(key ^ value, 0x2c1b3c6d) + 0x297a2d39;
  return mixed ^ (mixed >>> 15);
}

export function keyOf(text: string): number {
  let key = 1;
  for (let i = 0; i < text.length; i++) key = mix(key, text.charCodeAt(i));
  return key;
}

export function named<const Name extends string>(...names: Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, keyOf(name)])) as Record<Name, number>;
}

export function feature(name: number, first: number, second = 0, third = 0): number {
  return mix(mix(mix(name, first), second), third);
}
