import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { TextInput } from '../../chat/message.ts';
import { submitModal } from './actions.ts';
import { redraw, state } from './state.ts';

export function modal(): TemplateResult | typeof nothing {
  if (!state.modal) return nothing;
  const { id, title, inputs, messageId } = state.modal;
  const submit = (event: Event): void => {
    event.preventDefault();
    const values = [...(event.target as Element).querySelectorAll('input')].map((input) => input.value);
    close(event);
    void submitModal(id, values, messageId);
  };
  return html`
    <dialog aria-labelledby="modal-title" @cancel=${close}>
      <form @submit=${submit}>
        <h2 id="modal-title">${title}</h2>
        ${keyed(state.modal, inputs.map(textInput))}
        <div class="choices">
          <button type="button" class="button secondary" @click=${close}>Cancel</button>
          <button class="button primary">Submit</button>
        </div>
      </form>
    </dialog>`;
}

function textInput({ label, description, placeholder, maxLength }: TextInput, index: number): TemplateResult {
  return html`
    <div class="field">
      <label for="modal-${index}">${label} <span class="required">required</span></label>
      <small id="modal-${index}-note">${description}</small>
      <input id="modal-${index}" required maxlength=${maxLength} placeholder=${placeholder ?? nothing}
        autocomplete="off" aria-describedby="modal-${index}-note">
    </div>`;
}

function close(event: Event): void {
  // Closing the dialog before it is removed hands the focus back to the button that opened it.
  (event.target as Element).closest('dialog')?.close();
  state.modal = undefined;
  redraw();
}
