/** The policy that puts a step to a model as closed questions, and Jev over HTTP. */
@NullMarked
package io.github.jevcua.client;

import org.jspecify.annotations.NullMarked;
