import type { FindingKind } from '../../logs/analyse/analysis.ts';

// Written out, so that this page loads no other chapter's figures. A test reads each against the catalog.

/** The address of the figure that explains each kind of finding. */
export const EXPLAINED_AT: Record<FindingKind, string> = {
  'stale-write': 'index.html?figure=inspector&step=last#inspector',
  'blind-write': 'index.html?figure=levers#levers',
  'blind-retry': 'guards.html?figure=guard-retry#guard-retry',
  'repeated-write': 'guards.html?figure=double-refund&contract=cached&retry=resend#double-refund',
};
