/** The flow language: reading, checking, references and values. */
@NullMarked
package io.github.jevcua.planner.internal.flow;

import org.jspecify.annotations.NullMarked;
