import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { BOT, channelName } from '../guild.ts';
import { runCommand } from './actions.ts';
import { avatar, message } from './message.ts';
import { messagesHere, state } from './state.ts';

export function channel(): TemplateResult {
  const messages = messagesHere();
  return html`
    <header class="bar">
      <h1><span aria-hidden="true">#</span> ${channelName(state.channelId)}</h1>
      <p>Type <kbd>/</kbd> for commands. The arrow keys move your hero.</p>
    </header>
    ${state.link === 'lost' ? html`<p class="offline" role="status">The bot is not running. Reconnecting…</p>` : nothing}
    <div class="scroller">
      <div role="log" aria-label="Messages">
        ${messages.length === 0 && state.link === 'open' ? welcome() : nothing}
        ${repeat(messages, ({ id }) => id, message)}
      </div>
    </div>`;
}

function welcome(): TemplateResult {
  return html`
    <section class="welcome">
      ${avatar(BOT)}
      <h2>Welcome to ${BOT.name}</h2>
      <p>
        This page stands in for a Discord channel, and the game behind it is the real one.
        Your hero is saved on this computer. Switch members to try a duel against yourself.
      </p>
      <button class="button primary" ?disabled=${state.pending > 0} @click=${() => runCommand('play', new Map())}>
        Play
      </button>
    </section>`;
}
