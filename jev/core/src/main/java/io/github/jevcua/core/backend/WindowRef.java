package io.github.jevcua.core.backend;

/**
 * A top-level window. Back ends know it by {@code id}, which is never reused; the rest is as it was when listed.
 *
 * @param front whether it, or a dialog that it owns, is the active window
 */
public record WindowRef(String id, long pid, AppIdentity app, String title, boolean front) {}
