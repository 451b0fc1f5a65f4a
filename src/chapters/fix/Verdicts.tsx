import type { ReactElement } from 'react';
import { CASE_IDS, RACE_CASES } from '../../sim/race/cases.ts';
import { OutcomeWord } from '../../ui/outcomes.tsx';
import runs from './runs.json';

/** What `race` found in our own tests, before the fix and after it. */
export function Verdicts({ of }: { of: keyof typeof runs }): ReactElement {
  return (
    <div className="table recipe-verdicts">
      <table>
        <thead>
          <tr>
            <th scope="col">As when</th>
            <th scope="col">Before</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          {CASE_IDS.map((id) => (
            <tr key={id}>
              <th scope="row">
                {RACE_CASES[id].asWhen} <small translate="no">{id}</small>
              </th>
              {[runs[of].before[id], runs[of].after[id]].map(({ verdict, failed, rounds }, at) => (
                <td key={at}>
                  <OutcomeWord outcome={verdict === 'held' ? 'completed' : 'invalid'}>{verdict}</OutcomeWord>{' '}
                  <small>
                    in {failed || rounds} of {rounds} rounds
                  </small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
