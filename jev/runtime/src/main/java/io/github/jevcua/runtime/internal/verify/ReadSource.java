package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.language.internal.criteria.ReadRequest;

/** What is to be copied: an element, and the part of it. */
public record ReadSource(Element element, ReadRequest part) {}
