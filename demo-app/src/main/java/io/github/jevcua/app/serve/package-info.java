/** The supervision page and its server. */
@NullMarked
package io.github.jevcua.app.serve;

import org.jspecify.annotations.NullMarked;
