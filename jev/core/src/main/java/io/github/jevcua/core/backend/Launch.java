package io.github.jevcua.core.backend;

import java.util.List;

/**
 * What would be started, for the gate to see first.
 *
 * @param command the back end's own way to start the app, with no word of the caller's in it
 * @param arguments the caller's arguments, file or URI, which need the host's allowance
 * @param installed whether the system lists it among its apps, rather than it being any executable
 */
public record Launch(AppIdentity app, List<String> command, List<String> arguments, boolean installed) {
    public Launch {
        command = List.copyOf(command);
        arguments = List.copyOf(arguments);
    }
}
