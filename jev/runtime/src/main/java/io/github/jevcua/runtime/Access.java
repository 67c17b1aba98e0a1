package io.github.jevcua.runtime;

/** Which apps may be used. Password managers and credential prompts never may. */
public enum Access {
    /** Only the apps that the host lists. */
    ALLOWLIST,
    /** Also any open window, and any installed app by its name. A terminal must still be listed. */
    ALL
}
