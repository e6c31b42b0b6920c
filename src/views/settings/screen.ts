import { MAX_CHOICES } from '../../chat/limits.ts';
import type { Embed, Message, Select } from '../../chat/message.ts';
import { SET_BOARDS, SET_LANGUAGE } from '../controls.ts';
import type { Kit } from '../studio.ts';
import { button, COLOURS, lines, paragraphs } from '../style.ts';
import { type ServerChoices, serverButtons, serverEmbed, serverMenus } from './server.ts';

/** The value of the option that follows the member's Discord. */
const AUTOMATIC = 'automatic';

interface OwnChoices {
  boards: 'pictures' | 'text';
  language?: string;
}

function languageName({ words, content }: Kit, code: string | undefined): string {
  return content.catalogue.languages.find((each) => each.code === code)?.name ?? words.say('settings-automatic');
}

function languageMenu(kit: Kit, chosen: string = AUTOMATIC): Select {
  const codes = [AUTOMATIC, ...kit.content.catalogue.languages.map(({ code }) => code)];
  const options = codes.slice(0, MAX_CHOICES).map((value) => ({
    value,
    label: kit.words.say('settings-language-option', { language: languageName(kit, value) }),
    emoji: '🌐',
    selected: value === chosen,
  }));
  return { id: SET_LANGUAGE.id({}), placeholder: kit.words.say('settings-language-menu'), options };
}

function ownEmbed(kit: Kit, { boards, language }: OwnChoices): Embed {
  const { words } = kit;
  const choices = lines(
    `🌐 ${words.say('settings-language', { language: languageName(kit, language) })}`,
    `🖼️ ${words.say('settings-boards', { boards })}`,
  );
  const description = paragraphs(choices, words.say('settings-own-note'));
  return { title: words.say('settings-own-title'), description, color: COLOURS.calm };
}

/** The member's own settings, and for a manager the server's under them. */
export function settingsScreen(kit: Kit, own: OwnChoices, server?: ServerChoices): Message {
  const boards =
    own.boards === 'text'
      ? button(kit, 'use-pictures', SET_BOARDS.id({ boards: 'pictures' }), { emoji: '🖼️' })
      : button(kit, 'use-text', SET_BOARDS.id({ boards: 'text' }), { emoji: '🔤' });
  const language = languageMenu(kit, own.language);
  if (!server) return { embeds: [ownEmbed(kit, own)], rows: [language, [boards]] };
  return {
    embeds: [ownEmbed(kit, own), serverEmbed(kit, server)],
    rows: [language, [boards, ...serverButtons(kit, server)], ...serverMenus(kit, server)],
  };
}
