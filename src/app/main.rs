fn main() {
    n_queens::web::now();
}
