/** The seam between the runtime and one platform's accessibility API. */
@NullMarked
package io.github.jevcua.core.backend;

import org.jspecify.annotations.NullMarked;
