package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.policy.Step;

/**
 * A message that came after an action, and went by itself.
 *
 * @param message with all of its text as its name, and no parent
 * @param isCurrent false once something else was said in its place, or more was entered
 */
public record PassedMessage(Element message, Step cause, boolean isCurrent) {}
