package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Element;

/** A control as a back end has just read it: the element, and whatever else is needed to act on it. */
public interface LiveControl {
    Element element();
}
