package io.github.jevcua.uia.internal.tree;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.support.LiveControl;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import java.util.Optional;

/**
 * An element of a snapshot with what lies behind it.
 *
 * @param visible the part of it that is on screen
 */
public record Control(Element element, Node node, FrameWindow frame, Optional<Bounds> visible) implements LiveControl {}
