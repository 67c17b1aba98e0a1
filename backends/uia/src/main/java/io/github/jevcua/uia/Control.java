package io.github.jevcua.uia;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import java.util.Optional;

/**
 * An element of a snapshot with what lies behind it.
 *
 * @param visible the part of it that is on screen
 */
record Control(Element element, Node node, Frame frame, Optional<Bounds> visible) {}
