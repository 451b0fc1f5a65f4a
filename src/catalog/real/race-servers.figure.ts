import { CASE_IDS, type CaseId } from '../../sim/race/cases.ts';
import {
  PUBLIC_CALL_IDS,
  PUBLIC_CALLS,
  type Measured,
  type PublicCallId,
} from '../../sim/race/public-servers.ts';
import { defineFigure } from '../figure.ts';
import { choice, optional, stepSetting, withoutControl, type Setting } from '../setting.ts';
import counts from './recorded/counts.json';

export const MEASURED = counts as Readonly<Record<PublicCallId, Measured>>;

export type RacedId = Exclude<CaseId, 'calm'>;
/** A probe that failed `calm` could not have been recorded. */
export const RACED_IDS = CASE_IDS.filter((id) => id !== 'calm');

function cellSetting<Id extends string>(label: string, ids: readonly Id[], first: Id): Setting<Id | null> {
  const labels = Object.fromEntries(ids.map((id) => [id, id as string])) as Record<Id, string>;
  return withoutControl(optional(choice(label, labels, first)));
}

export default defineFigure({
  id: 'race-servers',
  chapter: 'real',
  title: 'Do real tools lose writes?',
  summary:
    'Public MCP servers, raced by a script with no model. Each cell says in how many rounds that call lost a write, doubled one, or held. Choose a cell to step through its real calls.',
  caption:
    'Each cell says in how many rounds that call lost a write, doubled one, or held. Choose a cell to step through its real calls.',
  height: 1040,
  chart: true,
  /** With both `probe` and `case` set, that cell is open. */
  settings: {
    probe: cellSetting('Server and call', PUBLIC_CALL_IDS, 'filesystem-edit'),
    case: cellSetting('Case', RACED_IDS, 'parallel'),
    step: stepSetting(1),
  },
  rows: () =>
    PUBLIC_CALL_IDS.flatMap((probe) => {
      const { package: name, version, cases } = MEASURED[probe];
      return RACED_IDS.map((id) => ({
        probe,
        package: name,
        version,
        call: PUBLIC_CALLS[probe].call,
        case: id,
        ...cases[id],
      }));
    }),
});
