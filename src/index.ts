export { STANDARD_CASES, type Case, type CaseSet } from './sim/inventory/cases.ts';
export { Episode, type EpisodeEvent, type EpisodeResult } from './sim/inventory/episode.ts';
export { Executor } from './sim/inventory/executor.ts';
export { play, runCases, runRaces, type Script } from './sim/inventory/experiment.ts';
export type { Guard, Take } from './sim/inventory/guards.ts';
export { narrate, type InventoryState } from './sim/inventory/narrate.ts';
export { alwaysTakes, firstStocked, POLICIES, type Choice, type Policy } from './sim/inventory/policies.ts';
export { inventoryResults, tally, type Results, type Tally } from './sim/inventory/results.ts';
export type { Observation, Stock, WorldState } from './sim/inventory/world.ts';
export { InputError } from './sim/input-error.ts';
export type { Actor, Evidence, Outcome, Step, StepKind, Trace } from './sim/trace.ts';
export { agentLoop, type Agent, type Decision, type Stop } from './sim/loop/loop.ts';
export {
  drive,
  driveAsync,
  driveUntilAsked,
  type Reply,
  type Request,
  type Task,
  type ToolCall,
} from './sim/loop/requests.ts';
export { Run } from './sim/loop/run.ts';
export { readAction, splitSegments, type Action, type Prefixes, type Segment } from './sim/react/parse.ts';
export { estimateTokens, type Entry } from './sim/react/prompt.ts';
export { SCENARIOS, type ScenarioName } from './sim/react/scripted/scenarios.ts';
export type { Scenario } from './sim/react/scripted/script.ts';
export { DEFAULT_SETTINGS, type WorkflowSettings } from './sim/react/settings.ts';
export type {
  AsyncModel,
  HookCall,
  Hooks,
  Model,
  StopReason,
  Usage,
  WorkflowOptions,
  WorkflowResult,
  WorkflowState,
} from './sim/react/types.ts';
export { reactWorkflow, runWorkflow, runWorkflowAsync } from './sim/react/workflow.ts';
export {
  ChatError,
  type ChatCall,
  type ChatMessage,
  type ChatModel,
  type ChatReply,
  type ChatRequest,
  type ChatTool,
  type Tokens,
} from './sim/chat.ts';
export { endpointModel, type Endpoint } from './models/endpoint.ts';
export { textModel } from './models/text-model.ts';
export { calculatorTool } from './sim/tools/calculator.ts';
export { fileTools, type Files } from './sim/tools/files.ts';
export { searchTool, type Pages } from './sim/tools/search.ts';
export {
  dispatch,
  dispatchAsync,
  type Answer,
  type AnyTool,
  type AsyncTool,
  type Tool,
} from './sim/tools/tool.ts';
export type { AgentOutput, Send, StartAgent } from './sim/challenges/agent.ts';
export type {
  AnsweredCall,
  Caller,
  Challenge,
  ChallengeTool,
  Move,
  Parameter,
  Start,
  ToolResult,
} from './sim/challenges/challenge.ts';
export { checkAgent, recordOf, type Check, type CheckOptions } from './sim/challenges/check.ts';
export { functionAgent } from './sim/challenges/function-agent.ts';
export { narrateChallenge, type ChallengeState } from './sim/challenges/narrate.ts';
export type { RunEntry, RunRecord, TrialPlan, Verdict } from './sim/challenges/record.ts';
export { briefingOf, type Briefing } from './sim/challenges/tools.ts';
export { tryModel, type ModelTrial, type ModelTrialOptions } from './sim/challenges/model-trial.ts';
export { countTrials, type TrialCounts } from './sim/challenges/trial-counts.ts';
export { Trial } from './sim/challenges/trial.ts';
export { CHALLENGES, type ChallengeId } from './sim/challenges/worlds/index.ts';
export { writeWorkflowRun } from './formats/workflow-run.ts';
export { readRun, writeRun } from './formats/saved-run.ts';
