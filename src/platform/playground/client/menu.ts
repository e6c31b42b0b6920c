import { html, nothing, type TemplateResult } from 'lit';
import type { ChannelSelect, Select, SelectOption } from '../../chat/message.ts';
import { CHANNELS } from '../guild.ts';
import { press } from './actions.ts';

function optionsOf(select: Select | ChannelSelect): SelectOption[] {
  if ('options' in select) return select.options;
  return CHANNELS.map(({ id, name }) => ({
    value: id,
    label: `#${name}`,
    selected: select.channels.selected.includes(id),
  }));
}

/** A select menu. Not a <select>, which has no room for descriptions and would turn each arrow key into a pick. */
export function menu(messageId: string, select: Select | ChannelSelect): TemplateResult {
  const options = optionsOf(select);
  const selected = options.filter((option) => option.selected);
  const label = selected.map((option) => option.label).join(', ') || select.placeholder;
  const takesSeveral = 'channels' in select && select.channels.max > 1;
  const item = (option: SelectOption): TemplateResult => {
    const pick = (event: Event): void => {
      close(event);
      const toggled = options.filter((each) => (each === option ? !each.selected : each.selected));
      void press(
        messageId,
        select.id,
        (takesSeveral ? toggled : [option]).map(({ value }) => value),
      );
    };
    return html`
      <button role=${takesSeveral ? 'menuitemcheckbox' : 'menuitemradio'} aria-checked=${option.selected === true} tabindex="-1" @click=${pick}>
        ${option.emoji ? html`<span aria-hidden="true">${option.emoji}</span>` : nothing}
        <span class="label">${option.label}</span> <small>${option.description}</small>
      </button>`;
  };
  return html`
    <details class="menu" @keydown=${takeKey} @focusout=${closeOnLeaving}>
      <summary aria-haspopup="menu" aria-label=${select.placeholder}>${label}</summary>
      <div role="menu" aria-label=${select.placeholder} @mousedown=${(event: Event) => event.preventDefault()}>
        ${options.map(item)}
      </div>
    </details>`;
}

function takeKey(event: KeyboardEvent): void {
  const details = event.currentTarget as HTMLDetailsElement;
  if (!details.open) return;
  const items = [...details.querySelectorAll('button')];
  const index = items.indexOf(event.target as HTMLButtonElement);
  if (event.key === 'Escape') close(event);
  if (event.key === 'ArrowDown') items[(index + 1) % items.length]?.focus();
  if (event.key === 'ArrowUp') items.at(Math.max(index, 0) - 1)?.focus();
  if (event.key.startsWith('Arrow')) event.preventDefault();
}

function close(event: Event): void {
  const details = (event.target as Element).closest('details');
  details?.querySelector('summary')?.focus();
  details?.removeAttribute('open');
}

function closeOnLeaving(event: FocusEvent): void {
  const details = event.currentTarget as HTMLDetailsElement;
  if (!details.contains(event.relatedTarget as Node | null)) details.open = false;
}
