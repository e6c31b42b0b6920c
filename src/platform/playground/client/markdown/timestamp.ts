import { html, type TemplateResult } from 'lit';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

// Making a formatter is slow, and the page is drawn again every second.
const relative = new Intl.RelativeTimeFormat();
const absolute = new Map(
  Object.entries(FORMATS).map(([style, format]) => [style, new Intl.DateTimeFormat(undefined, format)]),
);

/** A moment in one of Discord's styles. It is kept out of the live region, or a countdown would be read aloud. */
export function timestamp(milliseconds: number, style: string): TemplateResult {
  const text = absolute.get(style)?.format(milliseconds) ?? fromNow(milliseconds);
  return html`<time datetime=${new Date(milliseconds).toISOString()} aria-live="off">${text}</time>`;
}

function fromNow(milliseconds: number): string {
  const seconds = Math.round((milliseconds - Date.now()) / 1000);
  const [unit, length] = UNITS.find(([, least]) => Math.abs(seconds) >= least) ?? ['second', 1];
  return relative.format(Math.round(seconds / length), unit);
}
