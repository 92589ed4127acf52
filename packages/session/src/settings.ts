export interface Folders {
  /** Default `~/.calyx`. */
  lessonsFolder?: string;
  /** Default `~/.synapse/data`. */
  mapsFolder?: string;
  /** Default `~/.config/synapsen`. */
  stateFolder?: string;
}

export interface SessionSettings {
  /** Deny an edit that brings back a fixed bug. Default: no. */
  block?: boolean;
  /** Let a map fill itself from the session's work. Default: no. */
  record?: boolean;
  /** Tell the agent when an edit rewrites a past fix. Default: yes. */
  cautions?: boolean;
  /** Have the history learned, where `learnElsewhere` is given. Default: yes. */
  learn?: boolean;
  /** The file of a profile to use in place of `coding`. */
  codingProfile?: string | undefined;
}
