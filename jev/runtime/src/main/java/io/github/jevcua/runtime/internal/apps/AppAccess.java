package io.github.jevcua.runtime.internal.apps;

import io.github.jevcua.runtime.internal.desktop.AllowedApps;
import io.github.jevcua.runtime.internal.desktop.PageAccess;
import java.util.function.Supplier;

/**
 * Which apps and pages the host allows.
 *
 * @param apps asked at each call, as the host's list may change
 * @param launchArguments whether an app may be given arguments, a file or a URI
 */
public record AppAccess(Supplier<AllowedApps> apps, PageAccess pages, boolean launchArguments) {}
