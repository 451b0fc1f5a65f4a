import { range } from '../lists.ts';
import type { TrialPlan } from './record.ts';

/** That many trials of each kind. The kinds take turns, so that a stop or a slow spell falls on both alike. */
export function plansFor(trials: number): TrialPlan[] {
  return range(trials).flatMap((at) => [false, true].map((struck) => ({ struck, number: at + 1 })));
}

export function kindOf({ struck }: TrialPlan): 'calm' | 'struck' {
  return struck ? 'struck' : 'calm';
}

/** "disturbed trial 2". Only data and files' names say "struck". */
export function planInWords(plan: TrialPlan): string {
  return `${plan.struck ? 'disturbed' : 'calm'} trial ${plan.number}`;
}

export function fileNameOf(challenge: string, plan: TrialPlan): string {
  return `${challenge}-${kindOf(plan)}-${plan.number}.json`;
}
