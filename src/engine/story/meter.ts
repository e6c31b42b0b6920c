import type { CallStack } from 'inkjs/engine/CallStack';
import type { Choice } from 'inkjs/engine/Choice';
import type { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Container } from 'inkjs/engine/Container';
import type { InkObject } from 'inkjs/engine/Object';
import type { Path } from 'inkjs/engine/Path';
import type { Pointer } from 'inkjs/engine/Pointer';
import { Story as Ink } from 'inkjs/engine/Story';
import { DivertTargetValue, IntValue, ListValue, StringValue, VariablePointerValue } from 'inkjs/engine/Value';
import { withCommasEscaped } from './json.ts';
import { STORY_LIMITS, StoryFault } from './state.ts';

// One of ink's steps can take a microsecond or a minute, so each is counted by how much it has to go through.

/** How many of each take about as long as a plain step. */
const PER_STEP = { outputs: 16, characters: 60, copies: 8, keptCopies: 3, lookups: 4, comparisons: 500 };
/** What starting to look ahead costs, besides its copies. */
const LOOK_AHEAD = 4;
const MAX_NESTING = 100;
const MAX_PATH = 2000;

function textIn(value: InkObject | undefined): string {
  return (value instanceof StringValue && value.value) || '';
}

function copiesOf({ callstack }: CallStack.Thread): number {
  return callstack.reduce((sum, { temporaryVariables }) => sum + 1 + temporaryVariables.size, 0);
}

/** Ink walks up through its containers at every divert, and saves their whole paths. */
function checkNesting(container: Container, depth: number, path: number): void {
  if (depth > MAX_NESTING || path > MAX_PATH)
    throw new StoryFault('error', 'The story is nested too deeply, or has names that are too long');
  for (const child of new Set<unknown>([...container.content, ...container.namedContent.values()])) {
    if (child instanceof Container) checkNesting(child, depth + 1, path + 1 + (child.name?.length ?? 1));
  }
}

/** Ink, telling `count` of all the work that it does, from setting its global variables on. `count` stops it by throwing. */
export function meteredInk(json: string, count: (steps: number) => void): Ink {
  // These are not fields, as ink takes its first steps in its constructor, before a subclass has any.
  let listItems: number | undefined;
  let lastValue: InkObject | undefined;
  let lastDepth = 0;
  let lastOutput: InkObject | undefined;
  let lastLength = 0;

  const countValue = (stack: readonly InkObject[]): void => {
    const value = stack.at(-1);
    const { length } = textIn(value);
    // A string that is doubled in a loop would fill the memory in thirty steps.
    if (length > STORY_LIMITS.text) throw new StoryFault('text');
    if (value === lastValue && stack.length === lastDepth) return;
    [lastValue, lastDepth] = [value, stack.length];
    const list = value instanceof ListValue ? value.value : null;
    // Even an empty list names the lists that it comes from, and ink looks each of them up.
    const origins = list?.Count === 0 ? (list.originNames?.length ?? 0) : 0;
    const items = list ? 1 + list.Count : 0;
    count(origins / PER_STEP.lookups + origins ** 2 / PER_STEP.comparisons);
    count(length / PER_STEP.characters + items * (1 + (listItems ?? 0) / PER_STEP.comparisons));
  };

  // Ink goes through the unfinished line at every step, and puts its text together anew whenever it has grown.
  const countOutput = (outputs: readonly InkObject[]): void => {
    count(outputs.length / PER_STEP.outputs);
    if (outputs.at(-1) === lastOutput && outputs.length === lastLength) return;
    [lastOutput, lastLength] = [outputs.at(-1), outputs.length];
    const length = outputs.reduce((sum, output) => sum + textIn(output).length, 0);
    if (length > STORY_LIMITS.text) throw new StoryFault('text');
    count(length / PER_STEP.characters);
  };

  class MeteredInk extends Ink {
    override ResetGlobals(): void {
      if (listItems === undefined) checkNesting(this.mainContentContainer, 0, 0);
      listItems ??= (this.listDefinitions?.lists ?? []).reduce((sum, { items }) => sum + items.size, 0);
      // A reference that leads back to itself would be followed for ever, within one step.
      const variables = this.state.variablesState;
      const lookUp = variables.GetRawVariableWithName.bind(variables);
      variables.GetRawVariableWithName = (name, context) => {
        count(1 / PER_STEP.lookups);
        return lookUp(name, context);
      };
      // Ink changes an empty list as it assigns it, and the list may be a default that all runs share.
      const assign = variables.Assign.bind(variables);
      variables.Assign = (target, value) =>
        assign(target, value instanceof ListValue && value.value?.Count === 0 ? new ListValue(value.value) : value);
      super.ResetGlobals();
    }

    override ContinueInternal(milliseconds?: number): void {
      // What another run left behind must not change the count.
      [lastValue, lastOutput, lastLength] = [undefined, undefined, 0];
      super.ContinueInternal(milliseconds);
    }

    override Step(): void {
      const { callStack } = this.state;
      const threads = callStack._threads.length;
      count(1);
      super.Step();
      if (callStack._threads.length > threads) count(copiesOf(callStack.currentThread) / PER_STEP.copies);
      countValue(this.state.evaluationStack);
      countOutput(this.state.outputStream);
    }

    override StateSnapshot(): void {
      const { callStack, evaluationStack, generatedChoices } = this.state;
      const copies = callStack._threads.reduce((sum, thread) => sum + copiesOf(thread), 0);
      count(LOOK_AHEAD + (copies + evaluationStack.length + generatedChoices.length) / PER_STEP.copies);
      super.StateSnapshot();
    }

    override ProcessChoice(point: ChoicePoint): Choice | null {
      // Ink trims a choice with a pattern that goes back over every run of blanks.
      const text = this.state.evaluationStack.slice(-3).map(textIn).join('');
      const blanks = (text.match(/[ \t]{2,}/g) ?? []).reduce((sum, { length }) => sum + length, 0);
      count(blanks ** 2 / PER_STEP.comparisons);
      const choice = super.ProcessChoice(point);
      if (choice?.threadAtGeneration) count(copiesOf(choice.threadAtGeneration) / PER_STEP.keptCopies);
      return choice;
    }

    override NextSequenceShuffleIndex(): number {
      const top = this.state.evaluationStack.at(-1);
      const size = (top instanceof IntValue && Math.abs(top.value ?? 0)) || 0;
      count(size / PER_STEP.copies + (size / PER_STEP.comparisons) ** 2);
      return super.NextSequenceShuffleIndex();
    }

    override PointerAtPath(path: Path): Pointer {
      count(path.length / PER_STEP.copies);
      return super.PointerAtPath(path);
    }
  }
  return new MeteredInk(withCommasEscaped(json));
}

function savedLengthOf(value: InkObject): number {
  if (value instanceof ListValue) {
    // Each key is JSON, of which the save keeps only the two names.
    return [...(value.value?.keys() ?? [])].reduce((sum, key) => sum + Math.max(1, key.length - 30), 1);
  }
  if (value instanceof DivertTargetValue) return value.value?.componentsString.length ?? 1;
  if (value instanceof VariablePointerValue) return value.variableName?.length ?? 1;
  return 1 + textIn(value).length;
}

/** The least that each part of ink's state takes in a save. A global variable is saved once, and was counted when set. */
function* savedLengthsIn({ state }: Ink): Generator<number> {
  const { evaluationStack, generatedChoices, callStack } = state;
  for (const value of evaluationStack) yield savedLengthOf(value);
  for (const { text } of generatedChoices) yield text.length;
  for (const thread of [...callStack._threads, ...generatedChoices.map((choice) => choice.threadAtGeneration)]) {
    for (const { currentPointer, temporaryVariables } of thread?.callstack ?? []) {
      yield currentPointer.container?.path.componentsString.length ?? 0;
      for (const [name, value] of temporaryVariables) yield name.length + savedLengthOf(value);
    }
  }
}

/** Asked before saving, as ink shares in memory what it writes out many times over. */
export function isTooLargeToSave(ink: Ink): boolean {
  let length = 0;
  for (const part of savedLengthsIn(ink)) {
    length += part;
    if (length > STORY_LIMITS.state) return true;
  }
  return false;
}
