/** Turns a situation into closed questions that fit a model's limits. */
@NullMarked
package io.github.jevcua.client.internal.questions;

import org.jspecify.annotations.NullMarked;
