package io.github.jevcua.core.backend;

/** A notice that the desktop is showing. */
public record Notification(String id, String application, String title, String body) {}
