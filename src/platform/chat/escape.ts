const ZERO_WIDTH_SPACE = '\u200b';
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_CONTROLS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
/** Only the marks that stack count: an ordinary Burmese syllable has five if those that take up room are included. */
const TOWER = /((?:[\p{Mn}\p{Me}]\p{Cf}*){4})[\p{Mn}\p{Me}][\p{Mn}\p{Me}\p{Cf}]*/gu;
/** Most text has only Latin letters, signs and single spaces, and one quick look spares it the slow patterns. */
const MAY_DISTURB = /[^ -~\u00a1-\u00ac\u00ae-\u02ff\u2010-\u2027]| {2}/;

/** One line that cannot disturb what stands around it: no line breaks, direction overrides or towers of accents. */
export function oneLine(text: string): string {
  if (!MAY_DISTURB.test(text)) return text.trim();
  return text
    .replace(DIRECTION_CONTROLS, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/\p{Cs}/gu, '\ufffd')
    .replace(TOWER, '$1')
    .trim();
}

/** Whether there is anything to see. */
export function isVisible(text: string): boolean {
  return /[^\p{Default_Ignorable_Code_Point}\p{M}\p{Cc}\s\u2800]/u.test(text);
}

/** Users' text, made safe to put in a message's content, description or field: it formats, links and pings nothing. */
export function escapeText(text: string): string {
  const escaped = oneLine(text)
    .replace(/[\\*_~`|[\]<>#]|:(?! )|^[-+]/g, '\\$&')
    .replace(/^(\d+)\./, '$1\\.')
    .replace(/@|\.(?=\p{L}+\/)/gu, `$&${ZERO_WIDTH_SPACE}`);
  // Isolated, or a right-to-left name would pull the numbers beside it into its own direction.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

/** At most `maxLength` UTF-16 units, never cut inside a character. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$|\\+$/, '')}…`;
}

export function mention(memberId: string): string {
  return `<@${memberId}>`;
}

export function roleMention(roleId: string): string {
  return `<@&${roleId}>`;
}

/** A time that each reader's client shows as "in 40 seconds", and keeps counting. */
export function countdown(milliseconds: number): string {
  return `<t:${Math.ceil(milliseconds / 1000)}:R>`;
}
