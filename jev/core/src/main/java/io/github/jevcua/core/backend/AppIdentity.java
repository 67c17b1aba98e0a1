package io.github.jevcua.core.backend;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * Which program something is, from facts that a running app cannot set: never from a title.
 *
 * @param id the same for a {@link Launch} and for the windows that it opens: the desktop entry, bundle or executable
 * @param name for people, such as {@code Mousepad}
 * @param aliases what else the system calls it: its executable's path and file name, its generic name
 */
public record AppIdentity(String id, String name, Set<String> aliases) {
    /** The start of the id of a process of which the system does not tell what it is. No rule allows one. */
    public static final String UNIDENTIFIED = "unidentified:";

    public AppIdentity {
        aliases = Collections.unmodifiableSet(new TreeSet<>(aliases));
    }

    public boolean identified() {
        return !id.startsWith(UNIDENTIFIED);
    }

    public boolean answersTo(String called) {
        String wanted = called.strip();
        return id.equalsIgnoreCase(wanted)
                || name.equalsIgnoreCase(wanted)
                || aliases.stream().anyMatch(wanted::equalsIgnoreCase);
    }
}
