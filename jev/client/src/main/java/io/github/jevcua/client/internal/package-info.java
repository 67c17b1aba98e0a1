/** Public only for {@link java.util.ServiceLoader}. Not part of the API. */
@NullMarked
package io.github.jevcua.client.internal;

import org.jspecify.annotations.NullMarked;
