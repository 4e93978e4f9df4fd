/** The runner itself, or a container beside it, which goes by a name with no dots. */
export const OWN_HOST =
  /\blocalhost\b|\b127\.0\.0\.1\b|\b0\.0\.0\.0\b|(?<![\w:])\[?::1\b|host\.docker\.internal|\btestserver\b|host='[\w-]{1,60}'|https?:\/\/[a-z][\w-]{0,60}:\d/i;

/** A name on the internet, in an address or where an error message puts a host. */
export const OUTSIDE_HOST =
  /(?:\/\/|host[=: ]{1,2}['"]?|lookup |ENOTFOUND |EAI_AGAIN |connect to )(?!host\.docker)(?:[\w-]{1,60}\.){1,8}[a-z]{2,20}\b/i;

/**
 * A test compares what it got with what it wanted, and what it got is its own code's answer. Maven and Gradle use the
 * same words of a broken download, which is no comparison.
 */
export const COMPARISON =
  /\bassert|(?<!message body \()\bexpect(?:ed|ing)?\b.{0,120}\b(?:got|but|to (?:be|equal|have|match)|received|actual)\b|\bexpect\(|\bwant(?:ed)? \d|^\W{0,9}(?:received(?! status code \d+ from server)|actual|got|expected)\b|\d [!=]==? \d/i;

/** The program misused its memory, which no outage beside it explains. */
export const MEMORY_FAULT = /segmentation fault|\bSIGSEGV\b|ERROR: \w{1,20}Sanitizer|WARNING: DATA RACE/i;
