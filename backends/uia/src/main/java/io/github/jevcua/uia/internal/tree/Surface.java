package io.github.jevcua.uia.internal.tree;

import io.github.jevcua.uia.internal.win32.FrameWindow;

/**
 * A window, dialog or pop-up with its tree.
 *
 * @param blocking whether it has disabled the window that owns it
 */
record Surface(FrameWindow frame, Node root, boolean blocking) {}
