// Some libraries' types ask for Node's. They get this empty file, so that a use of Node in our code is an error.
