package io.github.jevcua.runtime.internal.desktop;

import java.util.List;

/**
 * The apps that the host allows.
 *
 * @param all whether nearly every app is allowed, beside those that are listed
 */
public record AllowedApps(boolean all, List<String> apps) {}
