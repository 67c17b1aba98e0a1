/** Build steps. Not part of the API. */
@NullMarked
package io.github.jevcua.quarkus.deployment;

import org.jspecify.annotations.NullMarked;
