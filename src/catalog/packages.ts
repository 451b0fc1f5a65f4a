/** The zips that the site offers, and the page that an LMS opens. */
export const PACKAGES = {
  offline: 'observe-decide-act-offline.zip',
  scorm: 'observe-decide-act-scorm.zip',
  command: 'observe-decide-act.zip',
  gradescope: 'observe-decide-act-gradescope.zip',
  launcher: 'lms.html',
} as const;

/** A fixed date, so that the same source gives the same zip. */
export const ZIP_OPTIONS = { mtime: new Date(2026, 0, 1) };
