// From the content of a settings file to sound settings.
import { Type } from '@sinclair/typebox';
import type { Message } from '@shared/message';
import { AUTO, NetworkPlan } from '@shared/network';
import { OneOf } from '@shared/schema';
import { Settings } from '@shared/settings';
import { variantsOf } from '@shared/variants';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { checkVariants } from '../contract/variants';
import { DIALECT_SWITCHES, findModule } from '../games/lookup';
import { DEFAULT_SETTINGS } from './default-settings';
import { mended } from './mend';

const Dialect = Type.Object(
  Object.fromEntries(DIALECT_SWITCHES.map(({ name, choices }) => [name, OneOf([AUTO, ...choices])])),
);
const Stored = Type.Object({
  ...Settings.properties,
  network: Type.Object({ ...NetworkPlan.properties, dialect: Dialect }),
});
const AnyObject = Type.Object({});

/** Release 0.1.0 knew no peers, and stored the plain rules as a choice for everybody who never made one. */
function upgraded(settings: Settings, stored: object): Settings {
  const { network } = settings;
  if ('peers' in stored || DIALECT_SWITCHES.some(({ name, choices }) => network.dialect[name] !== choices[0]))
    return settings;
  return { ...settings, network: { ...network, dialect: DEFAULT_SETTINGS.network.dialect } };
}

/** The schema cannot check a remembered set-up by its game's rules. One of a game that we do not know is kept. */
function withSoundPlans(settings: Settings, note: (cause: Message) => void): Settings {
  function fits(game: string, options: object, place: string): boolean {
    const rules = findModule(game)?.rules;
    const checked = attempt(
      () => rules && checkVariants(variantsOf(validate(rules.schemas.options, options, place)), rules.variants),
    );
    if (checked instanceof Refusal) note(checked.text);
    return !(checked instanceof Refusal);
  }
  const { plans, network } = settings;
  const usual = findModule(network.game)?.rules.defaultOptions;
  const hasSoundVariants = fits(network.game, { ...usual, variants: network.variants }, 'network');
  return {
    ...settings,
    plans: plans.filter(({ game, options }, i) =>
      fits(game, { ...findModule(game)?.rules.defaultOptions, ...options }, `plans[${i}].options`),
    ),
    network: hasSoundVariants ? network : { ...network, variants: [] },
  };
}

/** A part that is missing or unsound is taken from `known`. Refuses content of which nothing can be kept. */
export function soundSettings(content: unknown, known: Settings): { settings: Settings; causes: Message[] } {
  const causes: Message[] = [];
  const note = (cause: Message) => causes.push(cause);
  const stored = validate(AnyObject, content);
  const sound = validate(Settings, mended(Stored, stored, known, '', note));
  return { settings: withSoundPlans(upgraded(sound, stored), note), causes };
}
