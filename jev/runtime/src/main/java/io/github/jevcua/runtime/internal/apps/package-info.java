/** Which apps and pages may be used, and finding or launching their windows. */
@NullMarked
package io.github.jevcua.runtime.internal.apps;

import org.jspecify.annotations.NullMarked;
