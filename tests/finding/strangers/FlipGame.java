class FlipGame extends javax.swing.JFrame {
    Picture load(String file) {
        return new Picture(file);
    }
}
