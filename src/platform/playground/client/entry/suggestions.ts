import { html, nothing, type TemplateResult } from 'lit';
import { redraw } from '../state.ts';

export interface Suggestion {
  label: string;
  hint?: string;
  description?: string;
  pick(): void;
}

/** The list above a combo box. The focus stays in the box while the arrow keys walk the list. */
export class Suggestions {
  readonly id: string;
  #title = '';
  #items: Suggestion[] = [];
  #active = -1;

  constructor(id: string) {
    this.id = id;
  }

  get isOpen(): boolean {
    return this.#items.length > 0;
  }

  get activeId(): string | undefined {
    return this.active && `${this.id}-${this.#active}`;
  }

  get active(): Suggestion | undefined {
    return this.#items[this.#active];
  }

  show(title: string, items: Suggestion[], { preselect }: { preselect: boolean }): void {
    this.#title = title;
    this.#items = items;
    this.#active = preselect ? 0 : -1;
  }

  close(): void {
    this.#items = [];
  }

  /** Returns whether the key was used. */
  takeKey(event: KeyboardEvent): boolean {
    const count = this.#items.length;
    const picks = event.key === 'Enter' || (event.key === 'Tab' && !event.shiftKey);
    if (count === 0) return false;
    if (event.key === 'ArrowDown') this.#active = (this.#active + 1) % count;
    else if (event.key === 'ArrowUp') this.#active = (Math.max(this.#active, 0) + count - 1) % count;
    else if (event.key === 'Escape') this.close();
    else if (picks && this.active) this.active.pick();
    else return false;
    event.preventDefault();
    event.stopPropagation();
    redraw();
    if (this.activeId) document.getElementById(this.activeId)?.scrollIntoView({ block: 'nearest' });
    return true;
  }

  render(): TemplateResult | typeof nothing {
    if (!this.isOpen) return nothing;
    return html`
      <div class="suggestions" @mousedown=${(event: Event) => event.preventDefault()}>
        <h2 class="caption">${this.#title}</h2>
        <ul id=${this.id} role="listbox" aria-label=${this.#title} tabindex="-1">
          ${this.#items.map((item, index) => this.#renderItem(item, index))}
        </ul>
      </div>`;
  }

  #renderItem({ label, hint, description, pick }: Suggestion, index: number): TemplateResult {
    return html`
      <li id="${this.id}-${index}" role="option" aria-selected=${index === this.#active} @click=${pick}>
        <strong>${label}</strong> <span class="hint">${hint}</span>
        <small>${description}</small>
      </li>`;
  }
}
