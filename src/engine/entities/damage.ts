type DamageKind = 'physical' | 'spell';

/** A blow, before the target's defences have reduced it. */
export class Damage {
  readonly kind: DamageKind;
  readonly amount: number;

  private constructor(kind: DamageKind, amount: number) {
    this.kind = kind;
    this.amount = amount;
  }

  /** Reduced by armour. */
  static physical(amount: number): Damage {
    return new Damage('physical', amount);
  }

  /** Reduced by intelligence. */
  static spell(amount: number): Damage {
    return new Damage('spell', amount);
  }
}
