/** Delete this file to stay on the class path. */
module dev.tickwork.starter {
    requires dev.tickwork.bt;

    // Tickwork can read the content beside Main only if its package is open.
    opens dev.tickwork.starter to
            dev.tickwork;
}
