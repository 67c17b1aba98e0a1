package io.github.jevcua.uia;

/**
 * A window, dialog or pop-up with its tree.
 *
 * @param blocking whether it has disabled the window that owns it
 */
record Surface(Frame frame, Node root, boolean blocking) {}
