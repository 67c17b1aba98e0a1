/** The kit for writing a back end or a layer: the rules of acting that every back end shares. */
@NullMarked
package io.github.jevcua.core.backend.support;

import org.jspecify.annotations.NullMarked;
