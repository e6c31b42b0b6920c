import { describe, expect, test } from 'vitest';
import { beginCareer, equipped, isOpen, levelOf } from '../../../../src/features/adventure/rules/career.ts';
import { Expedition } from '../../../../src/features/adventure/rules/expedition.ts';
import { fight, flat, heroOf, only, play, walk, withFields } from '../../../engine/run/drawing.ts';
import { rules } from '../../../engine/run/fixed-rules.ts';
import { newcomer, setOut } from './setting-out.ts';

const resume = ({ game }, traveller, run = game.save()) => new Expedition(game.run.world, 'first', traveller, run);

describe('no farming', () => {
  test('a cell pays gold and experience once for each hero, however often the level is tried', () => {
    const first = setOut('@*m$C');
    expect(walk(first, 'e')).toContainEqual({ kind: 'earned', gold: 10, experience: 10 });
    const second = setOut('@*m$C', { traveller: first.traveller });
    expect(only('earned', walk(second, 'ee'))).toEqual([]);
    fight(second, 'attack');
    walk(second, 'e');
    expect(second.traveller).toMatchObject({ gold: 39, career: { experience: 20 } });
  });

  test('the same cell of another level pays again', () => {
    const first = setOut('@*C');
    walk(first, 'e');
    expect(only('earned', walk(setOut('@*C', { traveller: first.traveller, map: 'second' }), 'e'))).toHaveLength(1);
  });

  test('a new hero learns afresh, but mints no gold', () => {
    const first = setOut('@*C');
    walk(first, 'ee');
    const heir = { ...first.traveller, career: beginCareer(first.traveller.career) };
    expect(heir.career).toMatchObject({ experience: 0, won: [] });
    expect(walk(setOut('@*C', { traveller: heir }), 'e')).toContainEqual({ kind: 'earned', gold: 0, experience: 10 });
  });

  test('wisps give nothing that lasts', () => {
    const expedition = setOut('@i#C');
    expect(only('caught', walk(expedition, 'ew'))).toHaveLength(2);
    expect(expedition.traveller).toMatchObject({ gold: 0, career: { experience: 0 } });
  });
});

describe('growth', () => {
  test('levels come at the tuned experience, and end', () => {
    const levels = [0, 19, 20, 100, 9999].map((experience) => levelOf(newcomer({ experience }).career, rules.tuning));
    expect(levels).toEqual([1, 1, 2, 4, 4]);
  });

  test('a new level is announced, and adds health and a point at once', () => {
    const expedition = setOut('@x**C');
    expect(only('levelled', walk(expedition, 'eee'))).toEqual([{ kind: 'levelled', level: 2 }]);
    expect(expedition.game.run.hero).toMatchObject({ health: 48, sheet: { strength: 15, maxHealth: 54 } });
    expect(expedition.traveller.hero).toEqual(heroOf());
  });

  test('levels and gear together stay within the ranges', () => {
    const { career } = newcomer({ experience: 9999, worn: ['circlet', 'mail'] });
    expect(equipped(heroOf('wizard'), career, rules).sheet).toMatchObject({ intelligence: 18, armour: 10 });
  });

  test('gold and gear last, and potions do not', () => {
    const expedition = setOut('@MC', { traveller: newcomer({}, 100) });
    walk(expedition, 'e');
    play(expedition, { kind: 'buy', item: 'bow' }, { kind: 'buy', item: 'tonic' });
    const { pack } = setOut('@C', { traveller: expedition.traveller }).game.run.actor;
    expect(pack).toEqual({ purse: 30, potions: [], gear: ['bow'], worn: ['bow'] });
  });
});

describe('a parked run', () => {
  test('is exactly as it was, even in a fight', () => {
    const expedition = setOut('@*wC i.P.', { level: 2 });
    walk(expedition, 'ee');
    fight(expedition, 'guard');
    expect(resume(expedition, expedition.traveller).game.save()).toEqual(expedition.game.save());
  });

  test('cannot spend gold that was spent elsewhere', () => {
    const expedition = setOut('@MC', { traveller: newcomer({}, 100) });
    walk(expedition, 'e');
    expect(resume(expedition, newcomer({}, 5)).play({ kind: 'buy', item: 'tonic' })).toEqual({ refusal: 'too-dear' });
  });

  test('gains the health of a level reached elsewhere, and keeps it on fleeing', () => {
    const expedition = setOut('@gC');
    walk(expedition, 'e');
    const resumed = resume(expedition, newcomer({ experience: 20 }));
    play(resumed, { kind: 'flee' });
    expect(resumed.game.run.hero.health).toBe(52);
  });

  test.each([
    [1, 1],
    [62, 50],
  ])('with %i health survives a retuning that takes levels away', (health, expected) => {
    const expedition = setOut('@C', { traveller: newcomer({ experience: 100 }) });
    const resumed = resume(expedition, newcomer(), withFields(expedition.game.save(), { health }));
    expect(resumed.game.run.hero.health).toBe(expected);
  });
});

describe('levels', () => {
  test('winning one opens the next, which begins with its score at 0', () => {
    const first = setOut('@*C');
    const opened = () => ['first', 'second', 'other'].map((map) => isOpen(first.traveller.career, rules.campaign, map));
    expect(first.game.run.stats.score).toBe(0);
    expect(opened()).toEqual([true, false, true]);
    walk(first, 'ee');
    expect(flat(first.game)).toMatchObject({ phase: { kind: 'won' }, stats: { score: 100 } });
    expect(opened()).toEqual([true, true, true]);
    expect(setOut('@*C', { traveller: first.traveller, map: 'second' }).game.run.stats.score).toBe(0);
  });

  test('winning the last ends the campaign, which other maps and repeated wins do not', () => {
    let traveller = newcomer();
    const tallies = ['first', 'first', 'other', 'second'].map((map) => {
      const expedition = setOut('@C', { traveller, map });
      walk(expedition, 'e');
      traveller = expedition.traveller;
      return traveller.career.tallies.levelsWon;
    });
    expect(tallies).toEqual([1, 1, 1, 2]);
  });
});
