package io.github.jevcua.core.backend;

import io.github.jevcua.core.Bounds;

/** One display. {@code scale} is its pixels for each unit of an app's layout: 2 on a typical high-density screen. */
public record Monitor(String name, Bounds bounds, double scale, boolean primary) {}
