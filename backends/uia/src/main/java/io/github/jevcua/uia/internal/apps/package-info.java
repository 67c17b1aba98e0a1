/** Finding and starting apps, and listing their windows. */
@NullMarked
package io.github.jevcua.uia.internal.apps;

import org.jspecify.annotations.NullMarked;
